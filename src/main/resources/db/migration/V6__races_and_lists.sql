-- No foreign key for the group: its challenges are deleted before it, a little at a time.
alter table challenge add column group_id uuid;
alter table challenge add column closes_at timestamp with time zone;
alter table challenge add column race boolean default false not null;
alter table challenge add column starts_at timestamp with time zone;
create index challenge_by_group on challenge (group_id);

-- An entry has one mark for each round that its player has begun: won, lost, given up or playing.
alter table challenge_entry add column marks varchar default '' not null;
update challenge_entry e set marks = coalesce((
    select string_agg(case when a.gave_up then 'g' when a.status = 'WON' then 'w' when a.status = 'LOST' then 'l' else 'p' end,
                      '' order by a.round)
    from challenge_attempt a where a.challenge_id = e.challenge_id and a.player_id = e.player_id), '');

-- The first three are for races, of which none is stored yet.
alter table challenge_entry add column game_id uuid;
alter table challenge_entry add column last_finish timestamp with time zone;
alter table challenge_entry add column all_begun boolean default false not null;
alter table challenge_entry add column removed boolean default false not null;

create table word_list (
    id       uuid primary key,
    owner_id bigint not null,
    title    varchar not null,
    language varchar not null,
    size     integer not null,
    offered  boolean not null,
    revision integer not null
);
create index word_list_by_owner on word_list (owner_id, id desc);
create index word_list_offered on word_list (offered);
alter table word_list add foreign key (owner_id) references player on delete cascade;

-- Apart from its list, so that listing the titles reads no words.
create table word_list_text (
    id      uuid primary key references word_list on delete cascade,
    entries varchar not null
);
