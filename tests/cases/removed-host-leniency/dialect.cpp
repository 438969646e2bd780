#include <cstddef>
using namespace std;

typedef unsigned char byte;

static int first(const signed char *bytes) throw(int)
{
	return (byte)bytes[0];
}

int main()
{
	const signed char bytes[] = { 0xf0 };

	return first(bytes) != 240;
}
