alter table player_group add column time_zone varchar default 'UTC' not null;
alter table player_group add column of_guests boolean default false not null;
alter table player_group add column used_at timestamp with time zone default '1970-01-01 00:00:00+00' not null;
create index group_by_use on player_group (used_at);

-- A challenge that was dealt while its group was being deleted used to be left behind.
update challenge c set deleted = true
where group_id is not null and not exists (select 1 from player_group g where g.id = c.group_id);
