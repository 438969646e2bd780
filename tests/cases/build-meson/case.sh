# Symptom: Unsupported gpu architecture 'sm_35', in a Meson project.
# Right result: checks get the stock answers, the project builds in a plain command, and only once.
. ./tools.sh
need meson ninja
write_kernel k
write_main k
$W meson setup build > out
grep -q 'answers: false false true' out
meson compile -C build
test "$(build/app)" = 7
ninja -C build | grep 'no work to do'
touch k.cu meson.build
$W ninja -C build
