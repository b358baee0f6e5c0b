alter table word_list add column strict_accents boolean default false not null;

-- Copied from the challenge, so that only the end of a race's round has to look its challenge up.
alter table challenge_entry add column race boolean default false not null;
update challenge_entry set race = true where challenge_id in (select id from challenge where race);

-- Whether a shared game's owner chose its secret. Of a stored game, only a ranked start proves that they did not.
alter table game add column secret_given boolean default false not null;
update game set secret_given = true where shared_with is not null and not began_ranked;
