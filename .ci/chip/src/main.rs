//! Plays a game on 16×16 within a small heap, and prints what it took.
#![no_std]
#![no_main]

use cortex_m_semihosting::{debug, hprintln};
use embedded_alloc::LlffHeap;
use snake_core::{Input, Rules, Size, SnakeId, World};

#[global_allocator]
static HEAP: LlffHeap = LlffHeap::empty();

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: this runs once, before anything allocates.
    unsafe {
        embedded_alloc::init!(HEAP, 2048);
    }
    let Ok(rules) = Rules::builder().size(Size::new(16, 16)).build() else { panic!() };
    let mut world = World::new(rules, 1);
    while !world.is_over() {
        let (head, food) = (world.snake(SnakeId::FIRST).head(), world.food().next());
        let distance = |&turn: &_| food.map(|(at, _)| head.step(turn).distance(at));
        let turn = world.safe_moves(SnakeId::FIRST).iter().min_by_key(distance);
        world.step(turn.map_or_else(Input::default, Input::turn));
    }
    hprintln!(
        "heap {}, world {}, ticks {}, checksum {:x}",
        HEAP.used(),
        size_of::<World>(),
        world.tick(),
        world.checksum()
    );
    end(debug::EXIT_SUCCESS)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    end(debug::EXIT_FAILURE)
}

fn end(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
