create table challenge (
    id                uuid primary key,
    kind              varchar not null,
    title             varchar not null,
    creator_id        bigint,
    rounds            integer not null,
    chosen_by_service boolean not null
);
create index challenge_by_creator on challenge (creator_id);
alter table challenge add foreign key (creator_id) references player on delete cascade;

create table challenge_round (
    challenge_id uuid not null,
    round        integer not null,
    puzzle       varchar not null,
    primary key (challenge_id, round)
);
alter table challenge_round add foreign key (challenge_id) references challenge on delete cascade;

create table challenge_entry (
    challenge_id uuid not null,
    player_id    bigint not null,
    name         varchar not null,
    started      integer not null,
    last_game_id uuid not null,
    finished     integer not null,
    won          integer not null,
    guesses      integer not null,
    incorrect    integer not null,
    cost         integer not null,
    primary key (challenge_id, player_id)
);
create index challenge_entry_by_player on challenge_entry (player_id);
alter table challenge_entry add foreign key (challenge_id) references challenge on delete cascade;
alter table challenge_entry add foreign key (player_id) references player on delete cascade;

create table challenge_attempt (
    challenge_id uuid not null,
    player_id    bigint not null,
    round        integer not null,
    name         varchar not null,
    secret       varchar not null,
    status       varchar not null,
    guesses      integer,
    incorrect    integer,
    finished_at  timestamp with time zone,
    primary key (challenge_id, player_id, round)
);
create index challenge_attempt_by_player on challenge_attempt (player_id);
alter table challenge_attempt add foreign key (challenge_id) references challenge on delete cascade;
alter table challenge_attempt add foreign key (player_id) references player on delete cascade;
