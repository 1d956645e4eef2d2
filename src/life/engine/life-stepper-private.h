/* For tests and benchmarks, which try every instruction set. */

#pragma once

#include "life-kernel.h"
#include "life-stepper.h"

LifeStepper *life_stepper_new_with_kernel (const LifeEngine *engine,
                                           uint32_t n_threads,
                                           const LifeKernel *kernel);
