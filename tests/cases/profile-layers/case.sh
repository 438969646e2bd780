# Symptom: none; settings and rules come from the user, the project and the environment.
# Right result: later wins, a profile that others can write is ignored, and a misspelt key is named with its line.
. ./tools.sh
export XDG_CONFIG_HOME="$PWD/config"
mkdir -p config/nvwrap/profiles '项目 a/src'
cd '项目 a/src'
target() { $W explain -c k.cu | head -n 1; }
echo 'gpu: 8.0' > "$XDG_CONFIG_HOME/nvwrap/config.yaml"
target | grep sm_80
printf '\357\273\277gpu: sm_86\r\nrules:\r\n  - {id: mine, add: -lineinfo, why: profiling}\r\n' > ../.nvwrap.yaml
target | grep -e '-lineinfo.*sm_86'
echo 'gpu: 8.9' > "$XDG_CONFIG_HOME/nvwrap/profiles/lab.yaml"
NVWRAP_PROFILES=lab target | grep sm_89
NVWRAP_PROFILES=lab NVWRAP_GPU=9.0 target | grep sm_90
chmod o+w ../.nvwrap.yaml
target | grep sm_80
$W doctor | grep 'nvwrap.yaml is ignored'
chmod o-w ../.nvwrap.yaml
printf 'quiet: true\njbos: 2\n' > ../.nvwrap.yaml
fails $W -c k.cu 2> err
grep "nvwrap.yaml:2: unknown key 'jbos'; did you mean 'jobs'" err
