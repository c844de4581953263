// The handlers of seeks. The manual's page on players' routes gives their fields.
#pragma once

#include "store/handler.h"

// These write, and leave an answer that seeks_finish_answer completes.
Handler seeks_create, seeks_act;

// These read the roll call, so they share its lane.
Handler seeks_finish_answer, seeks_show, seeks_list;
