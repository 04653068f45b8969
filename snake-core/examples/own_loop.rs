//! A smooth game with twists, in a loop of your own. The arrow keys steer, and any other key ends it.

use std::io::{Write, stdout};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode};
use crossterm::{cursor, execute, queue, style::Print, terminal};
use snake_core::play::{Clock, TurnQueue};
use snake_core::twist::{Game, Twists};
use snake_core::{Direction, Position, Rules, SnakeId, World};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let twists = Twists::built_in().only(|tag| ["portal", "lives"].contains(&tag.as_str()));
    let mut game = Game::new(Rules::classic(), 1, &twists)?;
    let (mut turns, mut clock, mut frame) = (TurnQueue::new(), Clock::new(), Instant::now());
    terminal::enable_raw_mode()?;
    execute!(stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    while !game.world().is_over() {
        if event::poll(Duration::from_millis(15))?
            && let Some(key) = event::read()?.as_key_press_event()
        {
            let arrows = [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right];
            let Some(arrow) = arrows.iter().position(|&code| code == key.code) else { break };
            turns.push(game.world().snake(SnakeId::FIRST), Direction::ALL[arrow]);
        }
        clock.advance(std::mem::replace(&mut frame, Instant::now()).elapsed());
        while clock.take_tick(game.world().tick_duration()) {
            game.step(turns.input());
            turns.follow(&game);
        }
        draw(game.world(), clock.progress(game.world().tick_duration()))?;
    }
    execute!(stdout(), terminal::LeaveAlternateScreen, cursor::Show)?;
    terminal::disable_raw_mode()?;
    println!("Score: {}", game.world().snake(SnakeId::FIRST).score());
    Ok(())
}

fn draw(world: &World, progress: f32) -> std::io::Result<()> {
    let (snake, mut out) = (world.snake(SnakeId::FIRST), Vec::new());
    let mut put =
        |at: Position, text| queue!(out, cursor::MoveTo(2 * at.x as u16, at.y as u16), Print(text));
    world.rules().size().positions().try_for_each(|at| put(at, " ·"))?;
    world.food().try_for_each(|(at, _)| put(at, "()"))?;
    snake.segments().try_for_each(|segment| put(segment.at, "██"))?;
    // For half of a tick, the head is halfway into its cell and the tail halfway out of its last.
    let half = |side: Direction| ["▀▀", "▄▄", "█ ", " █"][side as usize];
    if let Some(left) = snake.vacated().filter(|_| progress < 0.5) {
        put(left.at, left.way_out.map_or("", half))?;
        put(snake.head(), half(snake.heading().opposite()))?;
    }
    stdout().write_all(&out).and_then(|()| stdout().flush())
}
