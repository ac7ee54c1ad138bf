// Values hash with the same steps as method signatures.
#pragma once

#include "host/api/hash_steps.hpp"
