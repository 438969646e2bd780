#include "../../shared/vector_math.h"
