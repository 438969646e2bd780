# Symptom: ptxas: Feature 'tanh' requires .target sm_75 or higher, in code with lock-step warps.
# Right result: tanhf is as exact as fast math was on the old targets.
$W -arch=sm_35 -use_fast_math tanh.cu -o tanh
./tanh
