// The routes of classes. The manual's page on them gives their fields.
#pragma once

#include "store/handler.h"

Handler classes_list, classes_create, classes_act;

// They add the class to what an earlier handler has answered, so the writer never reads a whole
// one.
Handler classes_show, classes_show_created;
