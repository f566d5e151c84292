/* Every word that a card can use, with the phrase that it prints in each language. */
#include "engine/cards/vocabulary.h"

#include <string.h>

const Term op_terms[OP_COUNT] = {
    [OP_GAIN] = {"gain", .phrase = {"gain $#", "获得#元"}},
    [OP_PAY] = {"pay", {"pay $#", "支付#元"}, {" to ", "，"}},
    [OP_TAKE] = {"take", .phrase = {"take $# from a rival", "从一位对手处拿走#元"}},
    [OP_TAKE_EACH] = {"take_each", .phrase = {"take $# from each rival", "从每位对手处拿走#元"}},
    [OP_TECH] = {"tech", .phrase = {"gain # tech", "获得#技术"}},
    [OP_REPUTATION] = {"reputation", .phrase = {"gain # reputation", "获得#声誉"}},
    [OP_DISGRACE] = {"disgrace", .phrase = {"lose # reputation", "失去#声誉"}},
    [OP_SMEAR] = {"smear", .phrase = {"make a rival lose # reputation", "令一位对手失去#声誉"}},
    [OP_FREE] = {"free", .phrase = {"free # of your henchmen", "释放你的#个心腹"}},
    [OP_JAIL] = {"jail",
                 .phrase = {"jail a rival's free henchman", "将对手的一个空闲心腹送进监狱"}},
    [OP_SURRENDER] = {"surrender",
                      {"jail one of your free henchmen", "将你的一个空闲心腹送进监狱"},
                      {" to ", "，以此"}},
    [OP_SCOUT] = {"scout", .phrase = {"scout@", "@侦察一次"}},
    [OP_LOOK] = {"look", .phrase = {"peek into a town safe@", "@偷看镇上的一个保险箱"}},
    [OP_SPY_SAFE] = {"spy_safe", .phrase = {"peek into a rival's safe", "偷看对手的一个保险箱"}},
    [OP_MARK_OWN] = {"mark_own", .phrase = {"mark a safe of yours that lacks your mark",
                                            "给你持有且未标记过的一个保险箱放上标志"}},
    [OP_CHANGE_MARK] = {"change_mark", .phrase = {"trade a mark you placed for an unused one",
                                                  "将你放出的一个标志换成未使用的标志"}},
    [OP_SWAP_MARKS] = {"swap_marks",
                       .phrase = {"swap two marks you placed", "对调你放出的两个标志"}},
    [OP_STEAL] = {"steal", .phrase = {"steal a safe@", "@盗取一个保险箱"}},
    [OP_SWAP_SAFES] = {"swap_safes", .phrase = {"swap two safes in town", "对调镇上的两个保险箱"}},
    [OP_SPY_CARD] = {"spy_card",
                     .phrase = {"peek at a card a rival played", "偷看对手打出的一张卡牌"}},
    [OP_SWAP_CARD] = {"swap_card", .phrase = {"put a hand card under your deck and draw",
                                              "将一张手牌放到牌库底并抽一张"}},
    [OP_REVEAL_HONEST] = {"reveal_honest",
                          {"turn up a card you played", "翻开你打出的一张卡牌"},
                          {"; if it is honest, ", "，若与栏位相符，"}},
    [OP_REVEAL_BLUFF] = {"reveal_bluff",
                         {"turn up a card you played", "翻开你打出的一张卡牌"},
                         {"; if it is a bluff, ", "，若是虚张声势，"}},
    [OP_HIRE] = {"hire", .phrase = {"make an extra hire for $# less", "额外雇佣一名狂徒，少付#元"}},
    [OP_REHIRE] = {"rehire",
                   .phrase = {"hire the top discard for $# less", "雇佣弃牌堆顶的狂徒，少付#元"}},
    [OP_RUN_OUT] = {"run_out",
                    .phrase = {"discard a scoundrel from the saloon", "弃掉酒馆中的一名狂徒"}},
    [OP_DISMISS] = {"dismiss",
                    {"discard another of your crew", "弃掉你的另一名狂徒"},
                    {" to ", "，以此"}},
    [OP_ARRANGE] = {"arrange", .phrase = {"rearrange your crew", "重新排列你的狂徒"}},
    [OP_FIRE_NEIGHBOUR] = {"fire_neighbour", .phrase = {"have a neighbour do their job",
                                                        "发动一名相邻狂徒的职业效果"}},
    [OP_FIRE_BOTH] = {"fire_both", .phrase = {"have both neighbours do their jobs",
                                              "发动左右相邻狂徒的职业效果"}},
    [OP_COPY_NEIGHBOUR] = {"copy_neighbour",
                           .phrase = {"copy a neighbour's job", "模仿一名相邻狂徒的职业效果"}},
    [OP_COPY_SALOON] = {"copy_saloon",
                        .phrase = {"copy a job in the saloon", "模仿酒馆中一名狂徒的职业效果"}},
    [OP_LEADER] = {"leader",
                   .phrase = {"use your leader's ability an extra time", "额外使用一次领袖的能力"}},
    [OP_EXTRA_SAFE] = {"extra_safe",
                       .phrase = {"hold # more [safe|safes] from now on", "此后可多持有#个保险箱"}},
    [OP_CHEAP_HIRES] = {"cheap_hires",
                        .phrase = {"hire for $# less from now on", "此后雇佣少付#元"}},
    [OP_CHEAP_BRIBES] = {"cheap_bribes",
                         .phrase = {"bribe for $# less from now on", "此后贿赂治安官少付#元"}},
    [OP_BETTER_SALES] = {"better_sales", .phrase = {"sell information for $# more from now on",
                                                    "此后出售消息多得#元"}},
    [OP_BOUNTY] = {"bounty", .phrase = {"earn $# for each bluff you catch from now on",
                                        "此后每揭穿一次虚张声势获得#元"}},
};

const Term per_terms[PER_COUNT] = {
    [PER_ONCE] = {"once", .phrase = {"", ""}},
    [PER_CREW] = {"crew", .phrase = {" for each of your crew", "你每有一名狂徒，便"}},
    [PER_EMPTY_SPACE] = {"empty_space",
                         .phrase = {" for each empty crew space", "你每有一个空格子，便"}},
    [PER_NEIGHBOUR] = {"neighbour", .phrase = {" for each neighbour", "每有一名相邻狂徒，便"}},
    [PER_MARK] = {"mark",
                  .phrase = {" for each mark you have placed", "你每有一个已放出的标志，便"}},
    [PER_SAFE] = {"safe", .phrase = {" for each safe you hold", "你每持有一个保险箱，便"}},
    [PER_FREE_HENCHMAN] = {"free_henchman",
                           .phrase = {" for each of your free henchmen", "你每有一个空闲心腹，便"}},
    [PER_PRISONER] = {"prisoner",
                      .phrase = {" for each henchman in jail", "监狱中每有一个心腹，便"}},
    [PER_DOUBTER] = {"doubter",
                     .phrase = {" for each henchman on your cards", "你的卡牌上每有一个心腹，便"}},
    [PER_CARD_PLAYED] = {"card_played", .phrase = {" for each card you have played today",
                                                   "你今天每打出过一张卡牌，便"}},
    [PER_REPUTATION] = {"reputation",
                        .phrase = {" for each reputation above 0", "你每有1声誉，便"}},
    [PER_DAY] = {"day", .phrase = {" for each day so far", "按当前天数，每天"}},
    [PER_ICON] = {"icon",
                  .phrase = {" for each tech icon on your crew", "你的狂徒每有一个技术图标，便"}},
};

const Term condition_terms[IF_COUNT] = {
    [IF_ALWAYS] = {"always", {"", ""}, {"", ""}},
    [IF_POOREST] = {"poorest", {"if nobody is poorer", "若没有人比你穷"}, {"If poorest", "若最穷"}},
    [IF_RICHEST] = {"richest", {"if nobody is richer", "若没有人比你富"}, {"If richest", "若最富"}},
    [IF_JAILED] = {"jailed",
                   {"if you have a henchman in jail", "若你有心腹在监狱中"},
                   {"If one jailed", "若有心腹在狱"}},
    [IF_NONE_JAILED] = {"none_jailed",
                        {"if you have nobody in jail", "若你没有心腹在监狱中"},
                        {"If all free", "若无心腹在狱"}},
    [IF_LAST_DAY] = {"last_day",
                     {"if it is the last day", "若今天是最后一天"},
                     {"Last day", "最后一天"}},
    [IF_MORNING] = {"morning",
                    {"if it is your 1st or 2nd turn today", "若是你今天的前两个回合"},
                    {"Turns 1-2", "前两回合"}},
    [IF_EVENING] = {"evening",
                    {"if it is your 3rd or 4th turn today", "若是你今天的后两个回合"},
                    {"Turns 3-4", "后两回合"}},
    [IF_HAS_SAFE] = {"has_safe",
                     {"if you hold a safe", "若你持有保险箱"},
                     {"With a safe", "若有保险箱"}},
    [IF_ROOM_FOR_SAFE] = {"room_for_safe",
                          {"if you have room for a safe", "若你的保险箱未达上限"},
                          {"Room for safe", "若保险箱未满"}},
    [IF_REPUTABLE] = {"reputable",
                      {"if your reputation is above 0", "若你的声誉高于0"},
                      {"If rep > 0", "若声誉为正"}},
    [IF_DISREPUTABLE] = {"disreputable",
                         {"if your reputation is 0 or less", "若你的声誉不高于0"},
                         {"If rep < 1", "若声誉不为正"}},
    [IF_DOUBTED] = {"doubted",
                    {"if you have been doubted today", "若你今天被怀疑过"},
                    {"If doubted", "若被怀疑"}},
    [IF_UNDOUBTED] = {"undoubted",
                      {"if nobody has doubted you today", "若你今天未被怀疑"},
                      {"If undoubted", "若未被怀疑"}},
    [IF_AT_END] = {"at_end", {"if in an end space", "若位于两端的格子"}, {"At an end", "若在两端"}},
    [IF_FLANKED] = {"flanked",
                    {"if between two neighbours", "若左右都有狂徒"},
                    {"If flanked", "若左右有人"}},
    [IF_ALONE] = {"alone",
                  {"if without neighbours", "若左右都没有狂徒"},
                  {"If alone", "若左右无人"}},
};

const Term location_terms[LOCATION_COUNT] = {
    [LOCATION_DEPOT] = {"depot", .phrase = {" at the Depot", "在仓库"}},
    [LOCATION_ESTATE] = {"estate", .phrase = {" at the Estate", "在地产"}},
    [LOCATION_LABORATORY] = {"laboratory", .phrase = {" at the Laboratory", "在实验室"}},
};

/* An operation takes just what its phrase prints, so no card can do more than it says. */
bool op_takes_amount(Op op)
{
    return strchr(op_terms[op].phrase[LANGUAGE_EN], '#') != NULL;
}

bool op_takes_per(Op op)
{
    return op_takes_amount(op) && op < OP_FIRST_SAFE && op != OP_PAY;
}

bool op_takes_location(Op op)
{
    return strchr(op_terms[op].phrase[LANGUAGE_EN], '@') != NULL;
}
