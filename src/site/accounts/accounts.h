// The routes that make a lasting player, and act on one.
#pragma once

#include "store/handler.h"

Handler accounts_create, accounts_act;
