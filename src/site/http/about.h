// What a page may need to know of its server: whether it is a classroom, and where others reach it.
#pragma once

#include "store/handler.h"

Handler about_site;
