-- A player has a token for each device.
create table token (
    hash      varchar primary key,
    player_id bigint not null,
    issued_at timestamp with time zone not null
);
insert into token select token_hash, id, current_timestamp from player;
create index token_by_player on token (player_id, issued_at);
alter table player drop column token_hash;

-- A member is a player with a group. Their name is not public, so it has no name_key, and their secret is a pin.
alter table player alter column name_key drop not null;
alter table player add column secret_hash varchar;
alter table player add column group_id uuid;
alter table player add column member_key varchar;
-- A copy of the group's host, who never changes.
alter table player add column host_id bigint;
-- Goes up whenever a member of one of this player's groups is renamed or removed.
alter table player add column members_version integer default 0 not null;
create unique index player_by_group on player (group_id, member_key);

create table player_group (
    id      uuid primary key,
    host_id bigint not null,
    title   varchar not null,
    open    boolean not null,
    deleted boolean not null
);
create index group_by_host on player_group (host_id, id desc);

-- The hashes of how each name looks. The twin is 0, or the player's id where the name was allowed to repeat another.
create table name_look (
    look      uuid not null,
    twin      bigint not null,
    player_id bigint not null,
    primary key (look, twin)
);
create index name_look_by_player on name_look (player_id);

alter table token add foreign key (player_id) references player on delete cascade;
alter table name_look add foreign key (player_id) references player on delete cascade;
alter table player_group add foreign key (host_id) references player on delete cascade;
alter table player add foreign key (group_id) references player_group on delete cascade;

-- A standing is on its player's group's board, or on the public one, whose id is all zeros.
drop index standing_all;
drop index standing_week;
drop index standing_day;
alter table standing add column board uuid default '00000000-0000-0000-0000-000000000000' not null;
create index standing_all on standing (board, kind, all_start, all_points desc, player_id);
create index standing_week on standing (board, kind, week_start, week_points desc, player_id);
create index standing_day on standing (board, kind, day_start, day_points desc, player_id);
