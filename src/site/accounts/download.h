// All that the server holds of a player, a page at a time, so that memory does not grow with it.
#pragma once

#include "store/handler.h"

Handler accounts_download;
