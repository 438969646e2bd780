int nvtxRangePushA(const char *name);

int main(void)
{
    nvtxRangePushA("setup");
    return 0;
}
