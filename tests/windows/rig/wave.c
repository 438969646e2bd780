/* A MEX file that needs the C runtime for floating point, for sin and for its entry point. */
double sin(double x);

void mexFunction(int outputs, double **output, int inputs, double **input)
{
	if (outputs == 1 && inputs == 1)
		**output = sin(**input);
}
