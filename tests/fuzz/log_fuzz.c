/* A failed build's log, as `nvwrap diagnose` reads it. */
#include "fuzz.h"

void fuzz_one(struct bytes input)
{
	struct symptoms symptoms = { 0 };

	symptoms_add_log(&symptoms, input);
	symptoms_add_log(&symptoms, bytes_of(os_decode(input)));

	struct causes causes = symptoms_causes(&symptoms, fuzz_facts()->profile);

	EACH(cause, causes)
		FUZZ_CHECK(*cause->evidence);
	symptoms_words(&symptoms, "/.-+");
}
