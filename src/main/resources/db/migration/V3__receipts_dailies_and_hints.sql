-- What a request with an Idempotency-Key created.
create table receipt (
    key_hash     uuid primary key,
    request_hash uuid not null,
    created      varchar not null,
    expires_at   timestamp with time zone not null
);
create index receipt_by_expiry on receipt (expires_at);

-- Daily puzzles were kept as challenges with no creator.
create table daily_puzzle (
    id     uuid primary key,
    puzzle varchar not null
);
create table daily_game (
    player_id bigint not null,
    puzzle_id uuid not null,
    game_id   uuid not null,
    primary key (player_id, puzzle_id)
);
alter table daily_game add foreign key (player_id) references player on delete cascade;
insert into daily_puzzle
select c.id, r.puzzle from challenge c join challenge_round r on r.challenge_id = c.id where c.creator_id is null;
insert into daily_game
select e.player_id, e.challenge_id, e.last_game_id from daily_puzzle d join challenge_entry e on e.challenge_id = d.id;
update game set challenge_id = null, round = null where daily is not null;

-- An attempt gains its game, and what only that game's log knew. In the log, a move's kind ends with a tab.
create table new_attempt as
select a.challenge_id, a.player_id, a.round, g.id as game_id, a.secret, a.status, a.guesses, a.incorrect,
       cast(case when a.finished_at is not null
                 then (length(g.moves) - length(replace(g.moves, 'HINT' || chr(9), ''))) / 5 end as integer) as hints,
       position('GIVE_UP' || chr(9) in g.moves) > 0 as gave_up,
       a.finished_at
from game g
left join challenge_attempt a on a.challenge_id = g.challenge_id and a.player_id = g.player_id and a.round = g.round
where a.challenge_id is not null;
drop table challenge_attempt;
delete from challenge where creator_id is null;
alter table new_attempt rename to challenge_attempt;
alter table challenge_attempt alter column challenge_id set not null;
alter table challenge_attempt alter column player_id set not null;
alter table challenge_attempt alter column round set not null;
alter table challenge_attempt alter column game_id set not null;
alter table challenge_attempt alter column secret set not null;
alter table challenge_attempt alter column status set not null;
alter table challenge_attempt alter column gave_up set not null;
alter table challenge_attempt add primary key (challenge_id, player_id, round);
create index challenge_attempt_by_player on challenge_attempt (player_id);

alter table challenge alter column creator_id set not null;
alter table challenge add column deleted boolean default false not null;
alter table challenge_attempt add foreign key (challenge_id) references challenge on delete cascade;
alter table challenge_attempt add foreign key (player_id) references player on delete cascade;

-- An entry's cost now counts only the rounds that were won.
alter table challenge_entry drop column name;
alter table challenge_entry drop column last_game_id;
alter table challenge_entry add column hints integer default 0 not null;
update challenge_entry e set (hints, cost) = (
    select coalesce(sum(a.hints), 0),
           coalesce(sum(case when a.status <> 'WON' then 0 when c.kind = 'hangman' then a.incorrect else a.guesses end), 0)
    from challenge c left join challenge_attempt a on a.challenge_id = c.id and a.player_id = e.player_id
    where c.id = e.challenge_id);

-- Filled by the next migration.
create table deck_part (
    challenge_id uuid not null,
    part         integer not null,
    puzzles      bytea not null,
    primary key (challenge_id, part)
);
alter table deck_part add foreign key (challenge_id) references challenge on delete cascade;

-- A player has a standing from their first game on, rather than from their first finished one.
alter table standing drop column name;
alter table standing add column unfinished integer default 0 not null;
alter table standing add column recent_secrets varchar default '' not null;
merge into standing s
using (select player_id, kind, count(*) as games from game
       where player_id is not null and status = 'PLAYING' group by player_id, kind) g
on s.player_id = g.player_id and s.kind = g.kind
when matched then update set unfinished = g.games
when not matched then
    insert (player_id, kind, unfinished, won, lost, current_streak, best_streak, distribution,
            all_start, all_points, all_won, week_start, week_points, week_won, day_start, day_points, day_won)
    values (g.player_id, g.kind, g.games, 0, 0, 0, 0, '[]', -1, 0, 0, -1, 0, 0, -1, 0, 0);

alter table game add column label varchar;
