int height(int stack);
int find_peak(int count);
