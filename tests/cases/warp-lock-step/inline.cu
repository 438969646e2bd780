extern "C" __global__ void third_lane(int *p) { asm("shfl.idx.b32 %0, %1, 3, 31;" : "=r"(p[0]) : "r"(p[1])); }
