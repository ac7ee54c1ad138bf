#pragma once

void register_enemy(void);
void register_wallet(void);
