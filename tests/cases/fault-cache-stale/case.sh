# Fault: the toolkit or the host compiler is replaced in place, or was broken when it was first asked.
# Right result: the next call sees what is there now.
. ./faults.sh
mkdir -p cuda/bin cuda/include/crt
export NVWRAP_NVCC="$PWD/cuda/bin/nvcc" PATH="$PWD/bin:$PATH"
toolkit() {
    fake cuda/bin/nvcc << END
echo "\$1" >> "$PWD/asked"
case \$1 in
--version) echo "release $1," ;;
--help) [ -e "$PWD/crashes" ] && kill -s KILL \$\$ || echo "--threads (-t)" ;;
--list-gpu-code) echo sm_$2 sm_90 ;;
--dryrun) [ -e "$PWD/fails" ] && exit 1 || echo '#$ cicc -arch compute_$2' ;;
esac
END
}
compiler() { echo "echo '#define __GNUC__ $1'" | fake bin/gcc; }
accepts() { echo "#if __GNUC__ > $1" > cuda/include/crt/host_config.h; }
plan() { $W explain -arch=sm_80 -c k.cu; }

toolkit 12.8 80
compiler 40
accepts 40
plan | grep -x ".*nvcc -arch=sm_80 -c k.cu"
rm asked
plan | grep -x ".*nvcc -arch=sm_80 -c k.cu"
test ! -e asked

# Same size and same time of writing, as when a package is unpacked.
touch -r cuda/bin/nvcc dated
toolkit 13.1 86
touch -r dated cuda/bin/nvcc
plan | grep 'in place of sm_80'
toolkit 12.8 80
compiler 41
plan | grep 'in place of .*gcc 41'
accepts 41
plan | grep -x ".*nvcc -arch=sm_80 -c k.cu"

for fault in fails crashes; do
    rm -r cache
    touch $fault
    plan
    rm $fault asked
    plan
    grep -e --dryrun asked
done

# A driver upgrade, without a reboot.
export LD_LIBRARY_PATH="$PWD/driver" NVWRAP_GPU='' PATH="${PATH#*:}"
unset CUDA_VISIBLE_DEVICES
mkdir driver
for version in 998 999; do
    sed "s/999\.1/$version.1/" "$TESTS/cases/detect-gpu/driver.c" > driver.c
    for name in cuda nvidia-ml; do gcc -shared -fPIC -DSTATUS=0 driver.c -o driver/lib$name.so.1; done
    $W doctor | grep "Driver: *$version\.1"
done
