// A class, as the one who calls stands in it.
#pragma once

#include "players/keys.h"
#include "players/name.h"

typedef struct {
    Id id;
    Account caller; // its teacher, or one of its pupils
} Class;

// The class that the call names. The call must have a key of that class.
Denial class_enter(const Call *call, Class *class, Error *error);

// What a teacher does to their class.
typedef Denial ClassAction(const Call *call, const Class *class, Reply *reply, Error *error);

// The body's "name", of a class or a pupil. It is private, so the host has no say over it.
Denial private_name_field(const json_t *body, Name *name, Error *error);
