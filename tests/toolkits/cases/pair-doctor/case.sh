# Two toolkits are installed. `doctor` lists both, and says which one builds use and why.
export CUDA_HOME="$OLDER"
NVWRAP_GPU=8.6 $W doctor > report
grep '^Toolkit: *CUDA 13\.0 .*first on PATH' report
grep "^Also found: *CUDA $OLDER_VERSION " report

NVWRAP_GPU=6.1 $W doctor > report
grep "^Toolkit: *CUDA $OLDER_VERSION .*can build for this machine's GPU" report
grep '^Also found: *CUDA 13\.0 ' report
NVWRAP_GPU=6.1 $W doctor --json | grep "\"toolkit\": *{ *\"version\": *\"$OLDER_VERSION\""

NVWRAP_NVCC=$OLDER $W doctor | grep "^Toolkit: *CUDA $OLDER_VERSION .*nvcc setting"

NVWRAP_GPU=3.5 $W doctor > report && exit 1
grep '^Problem: .*install CUDA 11\.8' report
