-- A guest is a member of a challenge's hidden group.
alter table player add column guest boolean default false not null;

-- A member's name in the form in which they are found when they come back. V8.1 fills it in.
alter table player add column name_in_group varchar;
create index player_by_name_in_group on player (group_id, name_in_group);

-- Short hashes of the last few addresses at which the player proved who they are.
alter table player add column usual_addresses varchar default '' not null;

-- From this time on, the token can set a new password without the old one.
alter table token add column password_reset_at timestamp with time zone;
