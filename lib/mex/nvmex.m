function status = nvmex(varargin)
%NVMEX Build a MEX file from CUDA, C and C++ sources, for the MATLAB or Octave that is running.
%   NVMEX ARGS takes the arguments of mex and mexcuda; NVMEX -help lists them.
%   STATUS = NVMEX(...) returns the exit status in place of raising an error.
%
%   Example:
%       nvmex twice.cu -lcublas
%       nvmex('-outdir', 'my build', 'twice.cu')

words = join_quoted(flatten(varargin));
previous = getenv('MATLAB_ROOT');
setenv('MATLAB_ROOT', matlabroot);
code = run_nvwrap(words);
setenv('MATLAB_ROOT', previous);
if exist('OCTAVE_VERSION', 'builtin')
    rehash();
end
if nargout > 0
    status = code;
elseif code ~= 0
    error('nvmex:failed', 'nvmex failed with status %d', code);
end
end

function words = flatten(args)
words = {};
for i = 1:numel(args)
    if iscell(args{i})
        words = [words, flatten(args{i})];
    elseif ischar(args{i}) || isa(args{i}, 'string')
        if ischar(args{i})
            words{end + 1} = args{i};
        else
            words = [words, reshape(cellstr(args{i}), 1, [])];
        end
    else
        error('nvmex:argument', 'the arguments of nvmex must be text');
    end
end
end

% MATLAB's command syntax splits -I"a b" at the space.
function joined = join_quoted(words)
joined = {};
is_open = false;
for i = 1:numel(words)
    if is_open
        joined{end} = [joined{end}, ' ', words{i}];
    else
        joined{end + 1} = words{i};
    end
    is_open = mod(sum(joined{end} == '"'), 2) == 1;
end
if is_open
    joined = words;
end
end

% The arguments travel in a response file, so that no shell reads them.
function code = run_nvwrap(words)
file = tempname();
id = fopen(file, 'w');
if id < 0
    error('nvmex:write', 'cannot write %s', file);
end
text = sprintf('\n');
for i = 1:numel(words)
    text = [text, quote_word(words{i}), sprintf('\n')];
end
if isempty(words)
    text = '-help';
end
if ~exist('OCTAVE_VERSION', 'builtin')
    text = unicode2native(text, 'UTF-8');
end
fwrite(id, [239, 187, 191, double(text)], 'uint8');
fclose(id);
code = system([quote_for_shell(find_nvwrap()), ' mex ', quote_for_shell(['@', file])]);
delete(file);
end

function word = quote_word(word)
if ispc
    word = regexprep(regexprep(word, '(\\*)"', '$1$1\\"'), '(\\+)$', '$1$1');
else
    word = strrep(strrep(word, '\', '\\'), '"', '\"');
end
word = ['"', word, '"'];
end

function word = quote_for_shell(word)
if ispc
    word = ['"', word, '"'];
else
    word = ['''', strrep(word, '''', '''\'''''), ''''];
end
end

% This file is installed in share/nvwrap/matlab. A copy elsewhere relies on PATH.
function program = find_nvwrap()
name = 'nvwrap';
if ispc
    name = 'nvwrap.exe';
end
prefix = fileparts(fileparts(fileparts(fileparts(mfilename('fullpath')))));
program = fullfile(prefix, 'bin', name);
if ~exist(program, 'file')
    program = name;
end
end
