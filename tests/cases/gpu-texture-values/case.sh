# Symptom: error: texture is not a template
# Right result: every shape, format, filter and address mode reads what a CPU model gives; textures in any scope follow
# binds, offsets, later changes to their fields, devices and a reset; surfaces read back what was written.
for program in sampling binding surfaces; do
    ${W:-nvcc} $program.cu -o $program
    timeout 20 ./$program
done
