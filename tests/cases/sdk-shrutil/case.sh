# Symptom: shrUtils.h, shrQATest.h and sdkHelper.h: No such file or directory
# Right result: options, logs and comparisons work, and the verdict decides the exit status.
. ./tools.sh
$W g++ -Wall -Wextra -Werror main.cpp -lshrutil_x86_64 -o main
./main --size=10 -qatest > out
grep -x '&&&& PASSED main' out
grep -x 'size 10 rounds to 12' out
test "$(cat run.log)" = "size 10 rounds to 12
only in the file"
test "$(cat SdkMasterLog.csv)" = "only in the file"
fails ./main --size=13 > out
grep -x FAILED out
