namespace game {
int left_out_of_the_link(int level);
}

extern "C" __attribute__((visibility("default"))) int entry() { return game::left_out_of_the_link(1); }
