dist_man_MANS = man/nimber.6 man/nimber-contest.7 man/nimber-games.7 man/nimber-files.5 \
	man/nimber-lesson.5 man/nimber-rules.5

chineseman5dir = $(mandir)/zh_CN/man5
chineseman6dir = $(mandir)/zh_CN/man6
dist_chineseman5_DATA = man/zh_CN/nimber-lesson.5 man/zh_CN/nimber-rules.5
dist_chineseman6_DATA = man/zh_CN/nimber.6

dist_doc_DATA = README
