//! The members of a room, and who gets which seat.

use alloc::{format, vec::Vec};
use core::time::Duration;

use crate::SnakeId;
use crate::net::limits::MAX_PEOPLE;
use crate::net::member::{Member, MemberId};
use crate::net::message::{RoundNumber, Ticket, ToClient};
use crate::net::plan::Plan;
use crate::net::words::{Line, Name};

/// What only the host knows of a person.
pub(super) struct Person {
    pub(super) id: MemberId,
    pub(super) ticket: Ticket,
    pub(super) last_heard: Duration,
    /// When their connection dropped, while they have none.
    pub(super) dropped: Option<Duration>,
    /// Whether they wait for a snapshot, and the earliest time for it.
    pub(super) is_behind: bool,
    pub(super) next_catch_up: Duration,
    /// The last replay that they have, while they may lack a later one.
    pub(super) has_replay_of: Option<RoundNumber>,
}

#[derive(Default)]
pub(super) struct Roster {
    /// In the order of their ids.
    pub(super) members: Vec<Member>,
    pub(super) people: Vec<Person>,
    /// The members as the clients know them.
    announced: Vec<Member>,
    ids_given: u32,
}

impl Roster {
    pub(super) fn add_person(
        &mut self,
        (name, wants_to_play): (&Name, bool),
        ticket: Ticket,
        now: Duration,
    ) -> Option<MemberId> {
        (self.people.len() < MAX_PEOPLE).then_some(())?;
        let name = self.unused(name);
        let id = self.add(|member| Member { name, wants_to_play, is_bot: false, ..member });
        self.people.push(Person {
            id,
            ticket,
            last_heard: now,
            dropped: None,
            is_behind: true,
            next_catch_up: now,
            has_replay_of: None,
        });
        Some(id)
    }

    pub(super) fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
        self.people.retain(|person| person.id != id);
    }

    pub(super) fn member(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn person(&mut self, id: MemberId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    pub(super) fn on_seat(&self, snake: SnakeId) -> Option<&Member> {
        self.members.iter().find(|member| member.snake == Some(snake))
    }

    /// The people who want to play, be they away or not.
    pub(super) fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_bot && member.wants_to_play)
    }

    /// Gives out all seats anew, from the first, and returns the number of people on them.
    pub(super) fn seat_afresh(&mut self, plan: &Plan) -> usize {
        // Whoever has a seat keeps one, before those who have waited.
        let playing = self.seat(plan);
        let seated = self.members.iter_mut().filter(|member| member.snake.is_some());
        let (people, bots): (Vec<_>, Vec<_>) = seated.partition(|member| !member.is_bot);
        people.into_iter().chain(bots).zip(SnakeId::all()).for_each(|(it, id)| it.snake = Some(id));
        playing
    }

    /// Frees and fills seats, and moves nobody. Returns the number of people on them.
    pub(super) fn seat(&mut self, plan: &Plan) -> usize {
        let mut players = Vec::from_iter(self.players().map(|it| (it.snake.is_none(), it.id)));
        players.sort_unstable();
        players.truncate(plan.most_players());
        let mut spare = plan.bots_beside(players.len());
        self.members.retain(|member| {
            let stays = !member.is_bot || spare > 0;
            spare -= usize::from(member.is_bot && stays);
            stays
        });
        (0..spare).for_each(|_| _ = self.add(|bot| bot));

        let plays = |member: &Member| member.is_bot || players.iter().any(|it| it.1 == member.id);
        self.members.iter_mut().filter(|it| !plays(it)).for_each(|it| it.snake = None);
        for index in 0..self.members.len() {
            if plays(&self.members[index]) && self.members[index].snake.is_none() {
                self.members[index].snake = SnakeId::all().find(|&it| self.on_seat(it).is_none());
            }
        }
        players.len()
    }

    /// What the clients have yet to hear, if anything.
    pub(super) fn take_changes(&mut self) -> Option<ToClient> {
        for (known, member) in self.announced.iter_mut().zip(&self.members) {
            known.ping = member.ping;
        }
        if self.announced == self.members {
            return None;
        }
        let before = core::mem::replace(&mut self.announced, self.members.clone());
        let is_known = |member: &Member| {
            before.iter().any(|known| *known == Member { ping: known.ping, ..member.clone() })
        };
        let is_gone = |id: &MemberId| self.members.iter().all(|member| member.id != *id);
        Some(ToClient::Members {
            changed: self.members.iter().filter(|it| !is_known(it)).cloned().collect(),
            gone: before.iter().map(|known| known.id).filter(is_gone).collect(),
        })
    }

    /// All that the clients have heard, for one that is new.
    pub(super) fn announced(&self) -> ToClient {
        let changed = self.announced.iter().cloned().collect();
        ToClient::Members { changed, gone: Default::default() }
    }

    pub(super) fn pings(&self) -> ToClient {
        ToClient::Pings(self.members.iter().map(|member| member.ping).collect())
    }

    fn add(&mut self, from_bot: impl FnOnce(Member) -> Member) -> MemberId {
        self.ids_given += 1;
        let id = MemberId(self.ids_given);
        self.members.push(from_bot(Member {
            id,
            name: Name::default(),
            is_bot: true,
            wants_to_play: true,
            is_away: false,
            snake: None,
            points: 0,
            ping: 0,
        }));
        id
    }

    /// Nobody can pass for someone who is already there.
    fn unused(&self, name: &Name) -> Name {
        // The stem leaves room for the number.
        let stem = Line::<60>::new(name.as_str());
        let numbered = (2..).map(|number| Name::new(&format!("{} {number}", stem.as_str())));
        let is_free = |name: &Name| self.members.iter().all(|member| member.name != *name);
        let mut names = [name.clone()].into_iter().chain(numbered);
        names.find(|it| it.as_str().is_empty() || is_free(it)).unwrap_or_default()
    }
}
