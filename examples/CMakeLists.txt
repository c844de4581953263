cmake_minimum_required(VERSION 3.16)
project(duel LANGUAGES C)

find_package(fanorona 1.0 REQUIRED)
add_executable(duel duel.c)
target_link_libraries(duel PRIVATE fanorona::fanorona)
