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

-- Weeks take turns in two sets of columns, so that last week's board outlasts Monday.
drop index standing_week;
alter table standing rename column week_start to even_week_start;
alter table standing rename column week_points to even_week_points;
alter table standing rename column week_won to even_week_won;
alter table standing add column odd_week_start bigint default -1 not null;
alter table standing add column odd_week_points bigint default 0 not null;
alter table standing add column odd_week_won integer default 0 not null;
update standing
set odd_week_start = even_week_start, odd_week_points = even_week_points, odd_week_won = even_week_won,
    even_week_start = -1, even_week_points = 0, even_week_won = 0
where mod(even_week_start / 7, 2) = 1;
create index standing_even_week on standing (board, kind, even_week_start, even_week_points desc, player_id);
create index standing_odd_week on standing (board, kind, odd_week_start, odd_week_points desc, player_id);
