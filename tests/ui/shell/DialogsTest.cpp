#include "core/sandpile/SandpileModel.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Window.h"
#include "ui/platform/FileDialogs.h"
#include "ui/platform/Messages.h"

#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>

using namespace lavina;

class DialogsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    test::Scratch m_scratch;

    int rows() const {
        return static_cast<sandpile::SandpileModel&>(m_window->model()).frame()->setup().rows;
    }
    void postControlKey(Qt::Key key) const {
        QTimer::singleShot(0, m_window.get(),
                           [this, key] { QTest::keyClick(m_window.get(), key, Qt::ControlModifier); });
    }

private slots:
    void init() { m_window = test::openWindow(); }
    void cleanup() { m_window.reset(); }

    void aFileIsLoadedThoughTheThemeChangedWithIt() {
        const QPointer page = &m_window->page();
        postControlKey(Qt::Key_D);
        postControlKey(Qt::Key_L);
        test::chooseFile(*m_window, m_scratch.write("grid.csv", "1,2,3\n0,1,2\n3,0,1\n"));
        EVENTUALLY(rows() == 3);
        QCOMPARE(theme(), Theme::Dark);
        QCOMPARE(&m_window->page(), page.data());
    }

    void anotherLanguageWaitsForTheDialog() {
        const QPointer page = &m_window->page();
        QTest::keyClick(m_window.get(), Qt::Key_L, Qt::ControlModifier);
        test::trigger(*m_window, "language_hu");
        QVERIFY(page);
        test::chooseFile(*m_window, m_scratch.write("grid.csv", "1,2,3\n0,1,2\n3,0,1\n"));
        EVENTUALLY(rows() == 3 && !page);
        QCOMPARE(m_window->page().speedText(2), "2 pehely/s");
    }

    void theSuffixComesBeforeTheQuestion() {
        QStringList chosen;
        const auto save = [&](const QString& name) {
            askSavePath(m_window.get(), "Save", "table.csv", {"Table (*.csv)"},
                        [&](const QString& path) { chosen << path; });
            test::chooseFile(*m_window, name);
        };
        save(m_scratch.path("rain 0.5"));
        QCOMPARE(chosen, {m_scratch.path("rain 0.5.csv")});

        m_scratch.write("old.csv", "1");
        save("old");
        VERIFY_CONTAINS(test::answer(*m_window, QMessageBox::No), "old.csv already exists");
        QCOMPARE(chosen.size(), 1);
        test::chooseFile(*m_window, "old");
        test::answer(*m_window, QMessageBox::Yes);
        QCOMPARE(chosen.value(1), m_scratch.path("old.csv"));
    }

    void anAnswerGoesWithItsContext() {
        auto* context = new QWidget(m_window.get());
        bool called = false;
        askOpenPath(context, "Open", {}, [&called](const QString&) { called = true; });
        QDialog& dialog = test::awaitDialog<QFileDialog>(*m_window);
        test::child<QLineEdit>(dialog, "fileNameEdit").setText(m_scratch.write("any", "1"));
        dialog.accept();
        QCOMPARE(dialog.result(), int(QDialog::Accepted));
        delete context;
        test::deliverAnswer();
        QVERIFY(!called && !m_window->findChild<QDialog*>());
    }

    void theDefaultButtonHasTheFocus() {
        ask(m_window.get(), {"", "?", QMessageBox::Save | QMessageBox::Discard, QMessageBox::Save},
            [](int) {});
        const auto& box = test::awaitDialog<QMessageBox>(*m_window);
        QCOMPARE(box.focusWidget(), box.button(QMessageBox::Save));
    }

    void aTextFieldKeepsItsLetters() {
        QLineEdit line(&m_window->page());
        QPlainTextEdit text(&m_window->page());
        for (QWidget* field : std::initializer_list<QWidget*>{&line, &text}) {
            field->show();
            field->setFocus();
            QTest::keyClicks(field, "flFL");
            QTest::sendKeyEvent(QTest::Click, field, Qt::Key(u'А'), QString(u'а'), {});
        }
        QCOMPARE(line.text() + ' ' + text.toPlainText(), "flFLа flFLа");
        QVERIFY(m_window->model().isAtRest());

        text.setReadOnly(true);
        QTest::keyClick(&text, Qt::Key_F, Qt::ShiftModifier);
        QVERIFY(m_window->model().isRunning());
    }
};

LAVINA_TEST(DialogsTest)
#include "DialogsTest.moc"
