/* Preloaded in place of a GPU: answers with the symbol that it was given. */
int cudaGetSymbolAddress(const void **address, const void *symbol)
{
    *address = symbol;
    return 0;
}
