/* Who a submission is from.
 *
 * A mark that goes to the wrong person is worse than one that waits, so two spellings are joined
 * only if they are surely one person: the same id or name but for letter case and spacing, or the
 * one name on the roster that an export's own rule turns into this one. Two accounts of one system
 * are never one person. Anyone else gets a row of their own and is named, and the jury decides. */
#ifndef TOOLKIT_CONTEST_PEOPLE_H
#define TOOLKIT_CONTEST_PEOPLE_H

#include "toolkit/contest/contest.h"

/* Puts someone on the roster. `name` may be NULL. Gives NULL if the id is taken. */
Contestant *contest_enrol(Contest *contest, const char *id, const char *name);

/* More that the roster says of the one who was enrolled last. */
void contest_enrol_alias(Contest *contest, const char *alias);
void contest_enrol_name_parts(Contest *contest, const char *first, const char *last);
void contest_enrol_account(Contest *contest, Layout system, const char *account);

/* The one whom `word` surely names, or NOT_KNOWN. */
int contest_find_contestant(const Contest *contest, const char *word);

/* The id of the one, other than a stranger, whose id or name is most like `word`. May be NULL. */
const char *contest_nearest_contestant(const Contest *contest, const char *word);

/* As contest_find_contestant, but it heeds the jury's decisions, and adds whom it does not find. */
guint contest_identify(Contest *contest, const char *word);

/* One account of the system that the contest's layout names. */
typedef struct {
    const char *name;   /* as the export spells it; the account itself, if it gives no other */
    const char *number; /* may be NULL */
    guint contestant;   /* the answer */
} Account;

/* Identifies all the accounts of an export at once, since two may claim one person. `accounts` is
 * an array of Account, in which one may stand several times. */
void contest_identify_accounts(Contest *contest, GArray *accounts);

#endif
