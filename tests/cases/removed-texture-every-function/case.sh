# Symptom: error: texture is not a template
# Right result: each device function becomes the instruction for its shape and type, in C++03 and with no warning.
${W:-nvcc} -std=c++03 -Werror all-warnings -Xcompiler -Wall,-Wextra,-Wshadow --keep -c every.cu
for read in 1d.v4.f32 2d.v4.f32 3d.v4.s32 a1d.v4.s32 a2d.v4.u32 cube.v4.f32 acube.v4.f32; do
    for form in tex tex.level tex.grad; do
        grep -qF "$form.$read.f32" ./*.ptx
    done
done
for instruction in tex.1d.v4.f32.s32 tld4.b.2d.v4.f32 suld.b.a2d.v4.b32 sust.b.a1d.v4.b32 suld.b.a1d.b8 sust.b.a2d.b8; do
    grep -qF $instruction ./*.ptx
done
