/* Names nothing that a header must declare, so only the link can fail. */
int cudaUnbindTexture(const void *reference);

int unbind(const void *reference)
{
	return cudaUnbindTexture(reference);
}
