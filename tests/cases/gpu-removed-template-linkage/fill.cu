template <class T> __global__ void fill(T *to, T value) { *to = value; }
template __global__ void fill<int>(int *, int);
