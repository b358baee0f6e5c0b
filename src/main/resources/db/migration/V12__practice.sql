-- The words of a list that a player has met, oldest first, and whether each was won.
create table practice (
    player_id bigint not null references player on delete cascade,
    list_id   uuid not null,
    history   varchar not null,
    primary key (player_id, list_id)
);
create index practice_by_list on practice (list_id);
alter table practice add foreign key (list_id) references word_list on delete cascade;

-- How far its player was with the list that a game was dealt from.
alter table game add column practice varchar;
