dist_man_MANS = man/nimber.6 man/nimber-contest.7 man/nimber-games.7 man/nimber-files.5 man/nimber-lesson.5

chinesemandir = $(mandir)/zh_CN/man6
dist_chineseman_DATA = man/zh_CN/nimber.6

dist_doc_DATA = README
