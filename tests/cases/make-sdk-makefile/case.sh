# Symptom: none; a common.mk is missing, but the build has its own way to get one, or is no SDK project.
# Right result: the SDK's stand-in is supplied only where make would stop for want of it.
. ./tools.sh
project() { printf 'CUFILES := k.cu\n%s\nshow:\n\t@echo "[%s]"\n' "$1" "\$(OSLOWER)" > Makefile; }

project 'include /gone/sdk/C/common/common.mk'
test "$($W make -s show 2> err)" = "[linux]"
grep -q 'sdk-makefile.*(1 time)' err
fails env NVWRAP_DISABLE=sdk-makefile $W make show

project '-include ../../common/common.mk'
test "$($W make -s show)" = "[]"

mkdir own
echo 'OSLOWER = own' > own/common.mk
project 'include common.mk'
test "$($W make -s -I "$PWD/absent" -I "$PWD/own" show)" = "[own]"
printf 'common.mk:\n\tcp own/common.mk .\n' >> Makefile
test "$($W make -s show)" = "[own]"

printf 'include ../../common/common.mk\nshow:\n' > Makefile
fails $W make show
