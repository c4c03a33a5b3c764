#include "core/base/Random.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Window.h"

#include <QComboBox>
#include <QFileDialog>
#include <QSlider>

using namespace lavina;

/// Fires seeded random actions at the window. It fails by a crash, a hang, a sanitizer's report or a
/// warning from Qt. LAVINA_MONKEY_SEED and LAVINA_MONKEY_ACTIONS choose another or a longer run.
class MonkeyTest : public QObject {
    Q_OBJECT

    Random m_random{Seed(qEnvironmentVariableIntValue("LAVINA_MONKEY_SEED")), 0};
    std::unique_ptr<MainWindow> m_window;
    test::Scratch m_scratch;

    int below(qsizetype bound) { return int(m_random.below(std::uint32_t(bound))); }

    template <class Widget>
    Widget* any() {
        QList<Widget*> widgets = m_window->findChildren<Widget*>();
        widgets.removeIf([this](const Widget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->window() != m_window.get();
        });
        return widgets.isEmpty() ? nullptr : widgets[below(widgets.size())];
    }

    void pressKey() {
        static const QList<Qt::Key> keys{Qt::Key_L,      Qt::Key_F,      Qt::Key_V,        Qt::Key_N,
                                         Qt::Key_S,      Qt::Key_Tab,    Qt::Key_Up,       Qt::Key_Down,
                                         Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Plus,     Qt::Key_Minus,
                                         Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace};
        QWidget* target = m_window->focusWidget() ? m_window->focusWidget() : m_window.get();
        QTest::keyClick(target, keys[below(keys.size())]);
    }

    void moveSlider() {
        QSlider* slider = any<QSlider>();
        if (!slider)
            return;
        slider->setFocus();
        slider->setSliderDown(true);
        // The top of the travel only makes grids that are slow under a sanitizer.
        slider->setSliderPosition(slider->minimum() +
                                  below(qsizetype(slider->maximum() - slider->minimum()) * 5 / 6 + 1));
        slider->setSliderDown(false);
    }

    void useChoice() {
        if (auto* combo = any<QComboBox>(); combo && below(3) == 0) {
            combo->setCurrentIndex(below(combo->count()));
            emit combo->activated(combo->currentIndex());
        } else if (auto* button = any<QAbstractButton>()) {
            button->click();
        }
    }

    void usePointer() {
        const LabPage& page = m_window->page();
        const QPoint spot(page.width() / 4 + below(page.width() * 3 / 4), below(page.height()));
        const QPointer<QWidget> target = page.childAt(spot);
        if (!target || target->inherits("QSlider"))
            return;
        const QPoint from = target->mapFrom(&page, spot);
        const QPoint to = from + below(2) * QPoint(below(81) - 40, below(81) - 40);
        for (const auto& [type, at, held] : {std::tuple(QEvent::MouseMove, from, Qt::NoButton),
                                             {QEvent::MouseButtonPress, from, Qt::LeftButton},
                                             {QEvent::MouseMove, to, Qt::LeftButton},
                                             {QEvent::MouseButtonRelease, to, Qt::NoButton}}) {
            if (!target)
                return;
            QMouseEvent event(type, at, target->mapToGlobal(at),
                              type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
            QApplication::sendEvent(target, &event);
        }
    }

    void useAction() {
        QAction* action = m_window->actions()[below(m_window->actions().size())];
        const bool rebuilds = action->objectName().contains(QRegularExpression("language|Text|dark|present"));
        if (!rebuilds || below(5) == 0)
            action->trigger();
    }

    void useFile() {
        const QList<LabModel*> labs = m_window->models();
        const QString saved = m_scratch.path("monkey.lavina");
        const int choice = below(4);
        if (choice == 0) {
            m_window->model().save(saved);
        } else if (choice == 1) {
            m_window->documents().open(saved);
        } else if (choice == 2) {
            m_window->documents().open(LAVINA_SOURCE_DIR "/tests/samples/" + labs[below(labs.size())]->id() +
                                       "-v1.lavina");
        } else {
            const std::vector<Lesson> lessons = loadLessons("en");
            m_window->setUpLesson(lessons[std::size_t(below(qsizetype(lessons.size())))]);
        }
    }

    /// Also called from the event loops of modal dialogs and menus.
    static void dismissDialogs() {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            auto* box = qobject_cast<QMessageBox*>(widget);
            if (box && box->isVisible() && box->button(QMessageBox::Discard))
                box->button(QMessageBox::Discard)->click();
            else if (auto* dialog = qobject_cast<QDialog*>(widget); dialog && dialog->isVisible())
                dialog->reject();
        }
    }

private slots:
    void survivesThousandsOfRandomActions() {
        // The offscreen platform lacks a few calls, and says so.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        QTimer dismisser;
        connect(&dismisser, &QTimer::timeout, &dismissDialogs);
        dismisser.start(5);

        using Move = void (MonkeyTest::*)();
        std::vector<Move> moves{&MonkeyTest::useFile};
        for (const Move move : {&MonkeyTest::pressKey, &MonkeyTest::moveSlider, &MonkeyTest::useChoice,
                                &MonkeyTest::usePointer, &MonkeyTest::useAction})
            moves.insert(moves.end(), 4, move);

        const int actions = std::max(qEnvironmentVariableIntValue("LAVINA_MONKEY_ACTIONS"), 2500);
        for (int i = 0; i < actions; ++i) {
            if (!m_window || !m_window->isVisible()) {
                m_window.reset();
                m_window = test::openWindow();
            }
            (this->*moves[std::size_t(below(qsizetype(moves.size())))])();
            QTest::qWait(below(4));
            dismissDialogs();
        }

        for (LabModel* lab : m_window->models()) {
            lab->stop();
            while (lab->activity())
                lab->cancelActivity();
            EVENTUALLY(lab->isAtRest());
        }
        m_window.reset();
    }
};

LAVINA_TEST(MonkeyTest)
#include "MonkeyTest.moc"
