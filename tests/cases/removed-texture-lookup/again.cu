static texture<int> twice;
