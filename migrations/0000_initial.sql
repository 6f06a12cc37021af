CREATE TABLE `alert_events` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`setting_id` text NOT NULL,
	`device_id` text NOT NULL,
	`time` integer NOT NULL,
	`kind` text NOT NULL,
	`username` text,
	`alert` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `alert_events_org_time` ON `alert_events` (`org_id`,`time`,`id`);--> statement-breakpoint
CREATE INDEX `alert_events_setting` ON `alert_events` (`setting_id`,`time`);--> statement-breakpoint
CREATE INDEX `alert_events_device` ON `alert_events` (`device_id`,`time`);--> statement-breakpoint
CREATE TABLE `alert_settings` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`type` text NOT NULL,
	`entity` text NOT NULL,
	`device_id` text,
	`group_id` text,
	`powerline_id` text,
	`config` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`device_id`) REFERENCES `devices`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`group_id`) REFERENCES `device_groups`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`powerline_id`) REFERENCES `powerlines`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `alert_settings_org` ON `alert_settings` (`org_id`,`id`);--> statement-breakpoint
CREATE INDEX `alert_settings_device` ON `alert_settings` (`device_id`);--> statement-breakpoint
CREATE INDEX `alert_settings_group` ON `alert_settings` (`group_id`);--> statement-breakpoint
CREATE INDEX `alert_settings_powerline` ON `alert_settings` (`powerline_id`);--> statement-breakpoint
CREATE TABLE `alerts` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`setting_id` text NOT NULL,
	`device_id` text NOT NULL,
	`triggered_at` integer NOT NULL,
	`resolved_at` integer,
	`state` text NOT NULL,
	`record` text NOT NULL,
	`told` text NOT NULL,
	`sent_by_email` integer DEFAULT false NOT NULL,
	`review_at` integer,
	`revision` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `alerts_org_time` ON `alerts` (`org_id`,`triggered_at`,`id`);--> statement-breakpoint
CREATE INDEX `alerts_setting` ON `alerts` (`setting_id`,`triggered_at`);--> statement-breakpoint
CREATE INDEX `alerts_device` ON `alerts` (`device_id`,`triggered_at`);--> statement-breakpoint
CREATE INDEX `alerts_open` ON `alerts` (`org_id`,`setting_id`) WHERE resolved_at is null;--> statement-breakpoint
CREATE INDEX `alerts_review` ON `alerts` (`org_id`,`review_at`) WHERE review_at is not null;--> statement-breakpoint
CREATE TABLE `maintenance_targets` (
	`window_id` text NOT NULL,
	`target_id` text NOT NULL,
	PRIMARY KEY(`window_id`, `target_id`),
	FOREIGN KEY (`window_id`) REFERENCES `maintenance_windows`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `maintenance_windows` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`name` text NOT NULL,
	`starts_at` integer NOT NULL,
	`ends_at` integer NOT NULL,
	`created_by` text NOT NULL,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `maintenance_windows_org` ON `maintenance_windows` (`org_id`,`ends_at`);--> statement-breakpoint
CREATE TABLE `audit_events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`org_id` text,
	`timestamp` integer NOT NULL,
	`username` text NOT NULL,
	`event` text NOT NULL,
	`successful` integer NOT NULL,
	`reason` text,
	`details` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `audit_events_org_time` ON `audit_events` (`org_id`,`timestamp`);--> statement-breakpoint
CREATE TABLE `device_profiles` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`name` text NOT NULL,
	`definition` text NOT NULL,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `device_profiles_name` ON `device_profiles` (`org_id`,`name`);--> statement-breakpoint
CREATE TABLE `device_removals` (
	`device_id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`less_id` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `devices` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`less_id` integer NOT NULL,
	`name` text NOT NULL,
	`device_type` text NOT NULL,
	`dev_eui` text,
	`settings` text DEFAULT '{}' NOT NULL,
	`key_generation` integer DEFAULT 1 NOT NULL,
	`config_version` integer DEFAULT 1 NOT NULL,
	`synced_version` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	`retired_at` integer,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `devices_lessId_unique` ON `devices` (`less_id`);--> statement-breakpoint
CREATE INDEX `devices_org` ON `devices` (`org_id`,`less_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `devices_eui` ON `devices` (`org_id`,`dev_eui`);--> statement-breakpoint
CREATE INDEX `devices_pending` ON `devices` (`org_id`) WHERE config_version > synced_version;--> statement-breakpoint
CREATE TABLE `grid_revisions` (
	`org_id` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `powerlines` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`name` text NOT NULL,
	`kind` text,
	`voltage_nominal` real,
	`ampacity_nominal` real,
	`length` real NOT NULL,
	`source_id` text,
	`source_name` text,
	`conductor_id` text,
	`max_temperature` real,
	`bundle` integer DEFAULT 1 NOT NULL,
	`standard` text DEFAULT 'ieee738' NOT NULL,
	`external_id` text,
	`published` integer DEFAULT false NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `powerlines_org` ON `powerlines` (`org_id`,`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `powerlines_external_id` ON `powerlines` (`org_id`,`external_id`);--> statement-breakpoint
CREATE TABLE `spans` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`powerline_id` text NOT NULL,
	`position` integer NOT NULL,
	`from_tower_id` text NOT NULL,
	`to_tower_id` text NOT NULL,
	`length` real NOT NULL,
	`azimuth` real NOT NULL,
	FOREIGN KEY (`powerline_id`) REFERENCES `powerlines`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`from_tower_id`) REFERENCES `towers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`to_tower_id`) REFERENCES `towers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `spans_powerline` ON `spans` (`powerline_id`,`position`);--> statement-breakpoint
CREATE INDEX `spans_from` ON `spans` (`from_tower_id`);--> statement-breakpoint
CREATE INDEX `spans_to` ON `spans` (`to_tower_id`);--> statement-breakpoint
CREATE TABLE `towers` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`name` text NOT NULL,
	`type` text,
	`height` real,
	`latitude` real NOT NULL,
	`longitude` real NOT NULL,
	`altitude` real,
	`source_id` text,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `towers_org` ON `towers` (`org_id`,`id`);--> statement-breakpoint
CREATE TABLE `group_members` (
	`group_id` text NOT NULL,
	`device_id` text NOT NULL,
	PRIMARY KEY(`group_id`, `device_id`),
	FOREIGN KEY (`group_id`) REFERENCES `device_groups`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`device_id`) REFERENCES `devices`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `group_members_device` ON `group_members` (`device_id`);--> statement-breakpoint
CREATE TABLE `device_groups` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`name` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `device_groups_org` ON `device_groups` (`org_id`,`id`);--> statement-breakpoint
CREATE TABLE `installations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`device_id` text NOT NULL,
	`powerline_id` text,
	`span_id` text,
	`tower_id` text,
	`circuit` text,
	`phase` text,
	`installed_at` integer NOT NULL,
	`removed_at` integer,
	FOREIGN KEY (`device_id`) REFERENCES `devices`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `installations_device` ON `installations` (`device_id`);--> statement-breakpoint
CREATE INDEX `installations_span` ON `installations` (`span_id`);--> statement-breakpoint
CREATE INDEX `installations_powerline` ON `installations` (`powerline_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `installations_current` ON `installations` (`device_id`) WHERE removed_at is null;--> statement-breakpoint
CREATE TABLE `notification_channels` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`type` text NOT NULL,
	`name` text NOT NULL,
	`url` text,
	`recipients` text NOT NULL,
	`narrowing` text NOT NULL,
	`active` integer NOT NULL,
	`escalation_only` integer NOT NULL,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `notification_channels_org` ON `notification_channels` (`org_id`,`id`);--> statement-breakpoint
CREATE TABLE `deliveries` (
	`position` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`org_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`channel_type` text NOT NULL,
	`recipient` text NOT NULL,
	`lane` text NOT NULL,
	`alert_id` text,
	`created_at` integer NOT NULL,
	`planned_at` integer NOT NULL,
	`due_at` integer,
	`status` text NOT NULL,
	`retry_until` integer NOT NULL,
	`failures` integer NOT NULL,
	`attempts` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `deliveries_id_unique` ON `deliveries` (`id`);--> statement-breakpoint
CREATE INDEX `deliveries_org` ON `deliveries` (`org_id`,`position`);--> statement-breakpoint
CREATE INDEX `deliveries_lane` ON `deliveries` (`lane`,`planned_at`);--> statement-breakpoint
CREATE INDEX `deliveries_owed` ON `deliveries` (`lane`,`position`) WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX `deliveries_due` ON `deliveries` (`org_id`,`due_at`) WHERE due_at is not null;--> statement-breakpoint
CREATE TABLE `delivery_events` (
	`delivery_id` text NOT NULL,
	`event_id` text NOT NULL,
	PRIMARY KEY(`delivery_id`, `event_id`),
	FOREIGN KEY (`delivery_id`) REFERENCES `deliveries`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `orgs` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`language` text DEFAULT 'en' NOT NULL,
	`email_list` text DEFAULT '[]' NOT NULL,
	`auth_mechanisms` text DEFAULT '[]' NOT NULL,
	`require_strong_password` integer DEFAULT false NOT NULL,
	`password_max_age_days` integer,
	`admins_import_devices` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `dashboards` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`name` text NOT NULL,
	`cells` text NOT NULL,
	`revision` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`updated_by` text NOT NULL,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `dashboards_org` ON `dashboards` (`org_id`,`id`);--> statement-breakpoint
CREATE TABLE `plot_layouts` (
	`user_id` text NOT NULL,
	`kind` text NOT NULL,
	`columns` integer NOT NULL,
	`cells` text NOT NULL,
	PRIMARY KEY(`user_id`, `kind`, `columns`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `conductors` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`data` text NOT NULL,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `conductors_org` ON `conductors` (`org_id`,`id`);--> statement-breakpoint
CREATE TABLE `latest_ratings` (
	`powerline_id` text PRIMARY KEY NOT NULL,
	`time` integer NOT NULL,
	`rating` text NOT NULL,
	`forecast_low` real NOT NULL,
	`forecast` text NOT NULL,
	FOREIGN KEY (`powerline_id`) REFERENCES `powerlines`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `rating_settings` (
	`powerline_id` text PRIMARY KEY NOT NULL,
	`settings` text DEFAULT '{}' NOT NULL,
	`derating` text,
	`released_at` integer,
	FOREIGN KEY (`powerline_id`) REFERENCES `powerlines`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `span_settings` (
	`span_id` text PRIMARY KEY NOT NULL,
	`conductor_id` text,
	`max_temperature` real,
	`survey` text,
	FOREIGN KEY (`span_id`) REFERENCES `spans`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `restores` (
	`org_id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`taken_at` integer NOT NULL,
	`same_key` integer NOT NULL,
	`step` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE `identities` (
	`provider` text NOT NULL,
	`subject` text NOT NULL,
	`user_id` text NOT NULL,
	`label` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`provider`, `subject`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `identities_user` ON `identities` (`user_id`);--> statement-breakpoint
CREATE TABLE `links` (
	`hash` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`purpose` text NOT NULL,
	`org_id` text,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `links_user` ON `links` (`user_id`);--> statement-breakpoint
CREATE TABLE `provider_visits` (
	`state_hash` text PRIMARY KEY NOT NULL,
	`provider` text NOT NULL,
	`return_to` text NOT NULL,
	`session_hash` text,
	`invitation_hash` text,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `recovery_codes` (
	`user_id` text NOT NULL,
	`hash` text NOT NULL,
	PRIMARY KEY(`user_id`, `hash`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`hash` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`method` text NOT NULL,
	`tenant_id` text,
	`second_factor` integer NOT NULL,
	`enrolling_key` text,
	`created_at` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `sessions_user` ON `sessions` (`user_id`);--> statement-breakpoint
CREATE TABLE `throttles` (
	`key` text PRIMARY KEY NOT NULL,
	`restored_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`org_id` text NOT NULL,
	`hash` text NOT NULL,
	`name` text NOT NULL,
	`role` text NOT NULL,
	`user_id` text,
	`created_by` text,
	`created_at` integer NOT NULL,
	`expires_at` integer,
	`last_used_at` integer,
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tokens_hash_unique` ON `tokens` (`hash`);--> statement-breakpoint
CREATE INDEX `tokens_org` ON `tokens` (`org_id`);--> statement-breakpoint
CREATE TABLE `memberships` (
	`org_id` text NOT NULL,
	`user_id` text NOT NULL,
	`role` text NOT NULL,
	`accepted_at` integer,
	PRIMARY KEY(`org_id`, `user_id`),
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `memberships_user` ON `memberships` (`user_id`);--> statement-breakpoint
CREATE TABLE `reseller_orgs` (
	`org_id` text NOT NULL,
	`user_id` text NOT NULL,
	PRIMARY KEY(`user_id`, `org_id`),
	FOREIGN KEY (`org_id`) REFERENCES `orgs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`username` text NOT NULL,
	`first_name` text DEFAULT '' NOT NULL,
	`last_name` text DEFAULT '' NOT NULL,
	`language` text,
	`activated_at` integer,
	`terms_accepted_at` integer,
	`password_hash` text,
	`password_weak` integer DEFAULT false NOT NULL,
	`password_changed_at` integer,
	`otp_key` text,
	`otp_last_step` integer DEFAULT 0 NOT NULL,
	`global_role` text,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_username_unique` ON `users` (`username`);