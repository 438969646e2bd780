/* Stands in for cudart_static.lib. Like NVIDIA's, it is built for /MT and insists on nothing. */
static const void *registered;

void **__cudaRegisterFatBinary(const void *image)
{
	registered = image;
	return 0;
}

/* Lets a test see the device code that a device link has put in the program. */
const void *cudaRegisteredImage(void)
{
	return registered;
}

int cudaRuntimeGetVersion(int *version)
{
	*version = 12090;
	return 0;
}
