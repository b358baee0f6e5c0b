alter table word_list add column strict_accents boolean default false not null;

-- Copied from the challenge, so that only the end of a race's round has to look its challenge up.
alter table challenge_entry add column race boolean default false not null;
update challenge_entry set race = true where challenge_id in (select id from challenge where race);

-- Whether a shared game's owner chose its secret. Of a stored game, only a ranked start proves that they did not.
alter table game add column secret_given boolean default false not null;
update game set secret_given = true where shared_with is not null and not began_ranked;

alter table challenge add column open boolean default true not null;
alter table challenge add column time_limit integer;
alter table challenge add column seed varchar;
alter table challenge add column options varchar;
alter table challenge add column active_at timestamp with time zone default current_timestamp not null;
-- A stored challenge goes on earning no points, as those who have played it earned none.
alter table challenge add column set_by_host boolean default false not null;
drop index challenge_by_group;
create index challenge_by_group on challenge (group_id, kind, id desc);

-- A race and those that follow it share their join code and the hidden group of their guests.
alter table challenge add column next_id uuid;
alter table challenge add column guest_group_id uuid;
alter table challenge add column join_code varchar;
create index challenge_by_join_code on challenge (join_code);
create index challenge_by_guest_group on challenge (guest_group_id);

-- A removal used to delete the player's results, so one that is undone starts them afresh.
delete from challenge_attempt where (challenge_id, player_id) in (select challenge_id, player_id from challenge_entry where removed);
update challenge_entry
set started = 0, finished = 0, won = 0, guesses = 0, incorrect = 0, hints = 0, cost = 0,
    game_id = null, last_finish = null, all_begun = false
where removed;
alter table challenge_entry add column joined_at timestamp with time zone;

alter table challenge_attempt add column reviewed boolean default false not null;
alter table challenge_attempt add column skill integer;
alter table challenge_entry add column unreviewed integer default 0 not null;
update challenge_entry e set unreviewed = (
    select count(*) from challenge_attempt a
    where a.challenge_id = e.challenge_id and a.player_id = e.player_id and a.finished_at is not null);
