alter table game add column time_limit integer;

-- One for each game with a time limit, until its time is up. No foreign key: one whose game has gone is dropped then.
create table deadline (
    game_id    uuid primary key,
    expires_at timestamp with time zone not null
);
create index deadline_by_time on deadline (expires_at);

-- The games that are shared with each group.
create table group_game (
    group_id uuid not null,
    game_id  uuid not null,
    primary key (group_id, game_id)
);
insert into group_game
select shared_with, id from game where shared_with <> '00000000-0000-0000-0000-000000000000';
create index group_game_by_game on group_game (game_id);
alter table group_game add foreign key (game_id) references game on delete cascade;
