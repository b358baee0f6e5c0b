-- The group whose members may play the game, or all zeros for anyone with its id. No foreign key: a game outlives a group.
alter table game add column shared_with uuid;

-- The id by which a game is watched. It is random, so it does not lead to the game's own.
create table watch (
    id      uuid primary key,
    game_id uuid not null unique
);
alter table watch add foreign key (game_id) references game on delete cascade;
